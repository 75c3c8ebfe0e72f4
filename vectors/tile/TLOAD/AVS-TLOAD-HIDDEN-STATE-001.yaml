id: AVS-TLOAD-HIDDEN-STATE-001
summary: TLOAD among system registers and a reservation
instruction: TLOAD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x49c, a1: 12, memory: {0x49c: f4a1a36660fbd4f5}}
run: |
  BSTART.TLOAD U32
  B.DIM zero, 1, ->LB0
  B.DIM zero, 1, ->LB1
  B.DIM zero, 1, ->LB2
  B.IOT mask=1111, <last>, ->N<128B>
  B.IOR a0, a1
  BSTOP
expect:
  tiles:
    N#1: {dtype: U32, rows: [0x66a3a1f4]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x3ba6706181e6b647, GLOBAL_PTR: 0x6e37fd903bedb693}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5521f60d06d36048, ETEMP_ACR0: 0x16440e0414e7c914, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
