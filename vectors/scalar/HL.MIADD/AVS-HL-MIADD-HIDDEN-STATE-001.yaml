id: AVS-HL-MIADD-HIDDEN-STATE-001
summary: HL.MIADD among system registers and a reservation
instruction: HL.MIADD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s3: 0x959e2412124de5da, x0: 0x8a46eb79c4c59bb0}
run: hl.miadd s3, x0, 0x1c282, ->s3
expect: {s3: 0x778dc3cb5a52553a}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x78477097c643af63, GLOBAL_PTR: 0x8bd8a48b3ae0373c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1b184b3b63c2dab1, ETEMP_ACR0: 0xaad599c00a3be57d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
