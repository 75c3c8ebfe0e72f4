id: AVS-TCVT-HIDDEN-STATE-001
summary: TCVT among system registers and a reservation
instruction: TCVT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
tags: [numeric-profile]
given:
  tiles:
    T#1: {dtype: FP32, shape: [8, 8], rows: [-0 1e-45 2.5 3.5 0x3fffffff 0x42c90001 -1.5 0xbf800001]}
run: |
  BSTART.VEC TCVT, FP32
  B.DATR FP16, Null, RNE
  C.B.DIMI 8, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 8, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
expect:
  flags: underflow inexact
  tiles:
    U#1: {dtype: FP16, rows: [-0 0 2.5 3.5 2 100.5 -1.5 -1]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2fb261d30d2a3795, GLOBAL_PTR: 0x4afa7565a3e59e1a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb6022e09fd5f2820, ETEMP_ACR0: 0x770b07f6addbb49a, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
