id: AVS-LW-UMIN-HIDDEN-STATE-001
summary: LW.UMIN among system registers and a reservation
instruction: LW.UMIN
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a6: -91, x2: 0x6b8, u: [28, 29, 30, 0x71d9dd10], memory: {0x6b8: 5c81b07c}}
run: lw.umin.rl [x2], u#4, ->a6
expect: {a6: 0x7cb0815c, memory: {0x6b8: 10ddd971}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb8523d080abcbc54, GLOBAL_PTR: 0xfaa3782d80532a0f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe4ecee130f760860, ETEMP_ACR0: 0x9902ad18d60825a2, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
