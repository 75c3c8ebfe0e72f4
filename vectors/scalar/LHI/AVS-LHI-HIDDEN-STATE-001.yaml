id: AVS-LHI-HIDDEN-STATE-001
summary: LHI among system registers and a reservation
instruction: LHI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xa18], u: [28, 29, 30, 31], memory: {0xa30: 4fc3}}
run: lhi [t#4, 12], ->u
expect: {u: [0xffffffffffffc34f, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc7da5bdc9f884236, GLOBAL_PTR: 0xfe1417d60e02bc42}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x91b255f44370e20b, ETEMP_ACR0: 0xf93d232796bb8de5, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
