id: AVS-SW-U-HIDDEN-STATE-001
summary: SW.U among system registers and a reservation
instruction: SW.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 10, 26, 0x6ae8f4aa9cbe2524], u: [28, 29, 30, 0x7fa], memory: {0x804: f7f00a48}}
run: sw.u t#4, [u#4, t#2]
expect: {memory: {0x804: 2425be9c}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x119f2492d9e7d00f, GLOBAL_PTR: 0xcbb5f40a342c87ea}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6805fa83224a375, ETEMP_ACR0: 0xd7d2f3d00b376889, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
