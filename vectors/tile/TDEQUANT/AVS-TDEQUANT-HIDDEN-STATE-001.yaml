id: AVS-TDEQUANT-HIDDEN-STATE-001
summary: TDEQUANT among system registers and a reservation
instruction: TDEQUANT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  a0: 0x40800000
  a1: 20
  tiles:
    T#1:
      dtype: S8
      rows: |
        11 -41 -26
        -58 -29 2
run: |
  BSTART.SFU TDEQUANT, S8
  B.DATR FP32, Zero
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
expect:
  tiles:
    U#1:
      dtype: FP32
      rows: |
        11 -41 -26
        -58 -29 2
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5d717fa70a0db123, GLOBAL_PTR: 0xdf5f7f3e45e6ae62}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xfe7710e067762c5e, ETEMP_ACR0: 0xe6d0d71aa620999, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
