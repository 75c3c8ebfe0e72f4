id: AVS-XOR-HIDDEN-STATE-001
summary: XOR among system registers and a reservation
instruction: XOR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xbb1c9f4316bb0ffd], u: [28, 29, 30, 0xc9d6b032f84690a1]}
run: xor t#4, u#4.sw<<26, ->u
expect: {u: [0x44fd850192bb0ffd, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x53f490692336e369, GLOBAL_PTR: 0x2b195fbd21fee793}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x6710a282d7d1f18d, ETEMP_ACR0: 0x939bdd9397d69cfe, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
