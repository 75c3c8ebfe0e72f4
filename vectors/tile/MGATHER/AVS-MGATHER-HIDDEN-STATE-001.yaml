id: AVS-MGATHER-HIDDEN-STATE-001
summary: MGATHER among system registers and a reservation
instruction: MGATHER
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  a0: 0x433
  memory: {0x434: 634c89a705328ad7}
  tiles:
    T#1:
      dtype: U32
      rows: |
        6 4 7
        1 5 2
run: |
  BSTART.MGATHER U8
  B.DATR Zero
  B.DIM zero, 3, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->N<128B>
  B.IOR a0
  BSTOP
expect:
  tiles:
    N#1:
      dtype: U8
      pad: 0
      rows: |
        50 167 138
        99 5 76
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5228b66bee50b676, GLOBAL_PTR: 0x90f30957236b861}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x2959afb24633c1d5, ETEMP_ACR0: 0xbfb8962f1b7b3df3, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
