id: thread-limit-reached
title: The system refused to start another thread
category: host-resources
match:
  - line: 'libgomp: Thread creation failed|OMP: Error #34: System unable to allocate necessary resources|blas_thread_init: pthread_create(?: failed|:)'
  - message: 'can.t start new thread|ThreadPoolBuildError.{0,60}(?:WouldBlock|code: 11)|failed to spawn thread|pthread_create\(?\)? failed|(?:thread|fork)(?:: retry)?: Resource temporarily unavailable'
  - message: '^Resource temporarily unavailable$'
    exception: RuntimeError
  - message: '^Resource temporarily unavailable$'
    evidence: 'instance of .std::system_error'
  - exception: BlockingIOError
    frame: 'popen_fork\.py:_launch$|subprocess\.py:_execute_child$|:spawnv_passfds$'
explanation: OpenMP, OpenBLAS and the tokenizer can each start a thread for every CPU core, in every vLLM process.
details:
  - text: Most likely that reached a limit on processes and threads.
    unless: {whole_message: '~Operation not permitted'}
  - text: '`Operation not permitted` points not to a limit but to an old Docker, whose seccomp profile blocks the call that starts threads.'
    when: {whole_message: '~Operation not permitted'}
fixes:
  - summary: Upgrade Docker on the host to 20.10.10 or later.
    when: {whole_message: '~Operation not permitted'}
  - summary: Make the thread pools small.
    unless: {platform: cpu, whole_message: '~Operation not permitted'}
    set: {OMP_NUM_THREADS: 1, OPENBLAS_NUM_THREADS: 1, RAYON_NUM_THREADS: 4}
  - summary: Raise the limit, which is `ulimit -u`, Docker's `--pids-limit` or the kubelet's `podPidsLimit`, and stop what is left of earlier runs.
    unless: {whole_message: '~Operation not permitted'}
    steps: ulimit -u; cat /sys/fs/cgroup/pids.max
references:
  - https://github.com/vllm-project/vllm/issues/5645
  - https://github.com/nhost/hasura-storage/issues/93
examples:
  - 'libgomp: Thread creation failed: Resource temporarily unavailable'
  - "RuntimeError: can't start new thread"
  - 'OpenBLAS blas_thread_init: pthread_create failed for thread 20 of 64: Resource temporarily unavailable'
  - log: 'OpenBLAS blas_thread_init: pthread_create failed for thread 1 of 8: Operation not permitted'
    says: 20.10.10
    never_says: [ulimit, OMP_NUM_THREADS]
  - 'RuntimeError: Resource temporarily unavailable'
  - |
    terminate called after throwing an instance of 'std::system_error'
      what():  Resource temporarily unavailable
  - |
    Traceback (most recent call last):
      File "/venv/site-packages/multiprocessing/popen_fork.py", line 90, in _launch
        self.pid = os.fork()
    BlockingIOError: [Errno 11] Resource temporarily unavailable
near_misses:
  - 'zmq.error.Again: Resource temporarily unavailable'
