id: AVS-SHI-U-HIDDEN-STATE-001
summary: SHI.U among system registers and a reservation
instruction: SHI.U
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xb7a3b402a87feb33], u: [28, 29, 30, 0x66c], memory: {0x664: a151}}
run: shi.u t#4, [u#4, -8]
expect: {memory: {0x664: 33eb}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x70b92386bde86cb1, GLOBAL_PTR: 0x36947af794fa0902}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb589cebcbfe14f9f, ETEMP_ACR0: 0x4666ccdcbb061905, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
