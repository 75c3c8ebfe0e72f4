id: AVS-LBUI-HIDDEN-STATE-001
summary: LBUI among system registers and a reservation
instruction: LBUI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xa6c], u: [28, 29, 30, 31], memory: {0xa5f: c9}}
run: lbui [t#4, -13], ->u
expect: {u: [0xc9, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x9a0f440c5bda3b4d, GLOBAL_PTR: 0x23e059a6b8be267c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6f7443c804e97eb2, ETEMP_ACR0: 0x247be495a1ccf1bf, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
