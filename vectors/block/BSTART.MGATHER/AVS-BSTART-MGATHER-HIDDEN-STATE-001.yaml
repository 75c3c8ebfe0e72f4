id: AVS-BSTART-MGATHER-HIDDEN-STATE-001
summary: BSTART.MGATHER among system registers and a reservation
instruction: BSTART.MGATHER
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  a0: 0x40c
  flags: invalid divide-by-zero overflow underflow inexact
  memory: {0x40c: 0100807fe5b4f83f 318a7f4d43c48f2e 76302861ae7caa03 b7255559}
  tiles:
    T#1:
      dtype: U32
      rows: |
        8 20
        16 0
run: |
  BSTART.MGATHER FP32
  B.DATR Zero
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->N<128B>
  B.IOR a0
  BSTOP
expect:
  tiles:
    N#1:
      dtype: FP32
      shape: [8, 4]
      pad: 0
      rows: |
        0x4d7f8a31 0x03aa7cae
        0x61283076 snan
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6f5a8a264b73abed, GLOBAL_PTR: 0xdcacc180177a83c0}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x306d3ba4c366fd6e, ETEMP_ACR0: 0x970b376805653875, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
