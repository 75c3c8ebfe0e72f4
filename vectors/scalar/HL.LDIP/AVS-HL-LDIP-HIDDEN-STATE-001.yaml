id: AVS-HL-LDIP-HIDDEN-STATE-001
summary: HL.LDIP among system registers and a reservation
instruction: HL.LDIP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x9b0], u: [28, 29, 30, 31], memory: {0xa28: b538489fbef3bd5f c1e02972f73dd5b8}}
run: hl.ldip [t#4, 15], ->u, t
expect: {t: [0xb8d53df77229e0c1, 24, 25, 26], u: [0x5fbdf3be9f4838b5, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x49ccf4466bfa0c17, GLOBAL_PTR: 0x5d93e74189fd202a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf015ed69ae22374a, ETEMP_ACR0: 0x8d71b385371bc50e, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
