id: AVS-SW-SMIN-HIDDEN-STATE-001
summary: SW.SMIN among system registers and a reservation
instruction: SW.SMIN
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s6: 0x5f8, t: [24, 25, 0x40342daf], memory: {0x5f8: 3abe7b77}}
run: sw.smin.rlf [s6], t#3
expect: {memory: {0x5f8: af2d3440}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x86097e4185aaf0a5, GLOBAL_PTR: 0x4639d8733058bc52}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x501d95d524d546c5, ETEMP_ACR0: 0x173e18bbb98473dd, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
