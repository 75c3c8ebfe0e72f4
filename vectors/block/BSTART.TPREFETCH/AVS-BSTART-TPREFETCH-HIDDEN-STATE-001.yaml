id: AVS-BSTART-TPREFETCH-HIDDEN-STATE-001
summary: BSTART.TPREFETCH among system registers and a reservation
instruction: BSTART.TPREFETCH
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x480, a1: 8, flags: invalid divide-by-zero overflow underflow inexact}
run: |
  BSTART.TPREFETCH FP32
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOR a0, a1
  BSTOP
expect: {}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x921b1c5c6a52b38d, GLOBAL_PTR: 0x50779a9c73f183f9}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd83d80807caad03d, ETEMP_ACR0: 0xae362d08d1155581, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
