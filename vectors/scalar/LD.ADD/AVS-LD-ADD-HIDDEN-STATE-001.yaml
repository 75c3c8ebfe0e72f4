id: AVS-LD-ADD-HIDDEN-STATE-001
summary: LD.ADD among system registers and a reservation
instruction: LD.ADD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a6: 0xa2b0e2cd2f229671, x2: -91, u: [28, 29, 0xa98], memory: {0xa98: 54a89fdfb2b58a5b}}
run: ld.add.aq [u#3], a6, ->x2
expect: {x2: 0x5b8ab5b2df9fa854, memory: {0xa98: c53ec20e80983bfe}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd4a0a8319dcbc0ad, GLOBAL_PTR: 0xebccee849ad1c844}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x20620690b6ebcf73, ETEMP_ACR0: 0x3375f9ee5931d199, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
