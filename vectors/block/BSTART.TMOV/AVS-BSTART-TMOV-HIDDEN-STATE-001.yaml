id: AVS-BSTART-TMOV-HIDDEN-STATE-001
summary: BSTART.TMOV among system registers and a reservation
instruction: BSTART.TMOV
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  flags: invalid divide-by-zero overflow underflow inexact
  tiles:
    T#1:
      dtype: FP32
      shape: [8, 4]
      rows: |
        snan 0xe704892d
        0xa2b6a1f7 0xe0da708e
run: |
  BSTART.TMOV FP32
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->N<128B>
  BSTOP
expect:
  tiles:
    N#1:
      dtype: FP32
      shape: [8, 4]
      rows: |
        snan 0xe704892d
        0xa2b6a1f7 0xe0da708e
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa82b5bc829656020, GLOBAL_PTR: 0x41fc383d7ebfca09}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x43fc2099754ba8d1, ETEMP_ACR0: 0x8b5470c921dc74aa, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
