id: AVS-TPREFETCH-HIDDEN-STATE-001
summary: TPREFETCH among system registers and a reservation
instruction: TPREFETCH
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  a0: 0x43e
  a1: 10
  memory: {0x43e: 34b6735694f190bd 1cededc511e74145 7106}
  tiles:
    T#1:
      dtype: U16
      rows: |
        15558 55322 38921
        24517 57027 50374
run: |
  BSTART.TPREFETCH U16
  B.DIM zero, 3, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOR a0, a1
  BSTOP
expect: {}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe44c6cd1e869d1d7, GLOBAL_PTR: 0x874931c99a1f515e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xfce0b310c6d4e654, ETEMP_ACR0: 0xc86c08cec13ce652, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
