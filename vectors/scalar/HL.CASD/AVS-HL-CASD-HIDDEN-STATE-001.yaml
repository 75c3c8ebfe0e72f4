id: AVS-HL-CASD-HIDDEN-STATE-001
summary: HL.CASD among system registers and a reservation
instruction: HL.CASD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x2734f730aa6b4e7e, a2: 0xa00, s1: -91, u: [28, 29, 0xccb4a83032ab8ba2], memory: {0xa00: 7e4e6baa30f73427}}
run: hl.casd.aqrl [a2], a0, u#3, ->s1
expect: {s1: 0x2734f730aa6b4e7e, memory: {0xa00: a28bab3230a8b4cc}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5060f8a75e9886a8, GLOBAL_PTR: 0xe97f7470b27ed472}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe297035a461837a4, ETEMP_ACR0: 0xeb17954bcdab0a74, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
