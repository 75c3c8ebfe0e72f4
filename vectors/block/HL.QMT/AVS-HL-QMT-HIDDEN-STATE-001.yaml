id: AVS-HL-QMT-HIDDEN-STATE-001
summary: HL.QMT among system registers and a reservation
instruction: HL.QMT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, a1: 3, a2: 0x570411551c22120d, a3: 0xaad2fe18b82bcece, a4: 94}
run: HL.QMT.i a0, a1, ->s3; HL.QPUSH a0, a2, ->s0
expect: {s0: 2, s3: 24}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8f4c2ac5b7462473, GLOBAL_PTR: 0xe36c30d33d7dad4f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc6d8a00ddbecb95b, ETEMP_ACR0: 0xff3ed4ea2be79d5a, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
