id: AVS-HL-CASH-HIDDEN-STATE-001
summary: HL.CASH among system registers and a reservation
instruction: HL.CASH
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s3: 0x3b6c05dfdf073d16, s5: -91, x0: 0xaa2, t: [24, 25, 0x439a7c1f5dee2c06], memory: {0xaa2: 163d}}
run: hl.cash.aqf [x0], s3, t#3, ->s5
expect: {s5: 0x3d16, memory: {0xaa2: 062c}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4f40b39444c76a93, GLOBAL_PTR: 0x30658a151850db41}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x39e9c534bb0d6480, ETEMP_ACR0: 0x78ae1abf23a0568, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
