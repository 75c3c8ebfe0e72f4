id: AVS-SW-ADD-HIDDEN-STATE-001
summary: SW.ADD among system registers and a reservation
instruction: SW.ADD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s2: 0x483f6bfa267a1678, u: [28, 0x4e4], memory: {0x4e4: 267d2176}}
run: sw.add [u#2], s2
expect: {memory: {0x4e4: 9e939b9c}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdd01154ee2577f86, GLOBAL_PTR: 0x3c4149175b769c69}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x96c39176d70d95b4, ETEMP_ACR0: 0x45de41baeb1b2317, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
