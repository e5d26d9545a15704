# NVIDIA machines that the default builds do not run on, from the release `since`. The first that fits wins.
# With `needs`, the machine can be brought up to them.
outgrown:
  - {when: {gpu_generation: volta}, since: 0.20.0}
  - {when: {driver_version: '<525'}, since: 0.3.0, needs: 'NVIDIA driver 525, or 580 from 0.20.0'}
  - {when: {driver_version: '<580'}, since: 0.20.0, needs: NVIDIA driver 580}
