id: AVS-HL-PRFI-UA-HIDDEN-STATE-001
summary: HL.PRFI.UA among system registers and a reservation
instruction: HL.PRFI.UA
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x6c752318f7495f0d], u: [28, 29, 30, 31]}
run: hl.prfi.ua.l3 [t#4, -0xc2e8], ->u
expect: {u: [0x6c752318f7489c25, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xb49b2b393f4e5510, GLOBAL_PTR: 0x81431dcf210057e1}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x99bde4258f8829e9, ETEMP_ACR0: 0x1b151d39230171d4, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
