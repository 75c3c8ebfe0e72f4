id: AVS-TSQRT-HIDDEN-STATE-001
summary: TSQRT among system registers and a reservation
instruction: TSQRT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  tiles:
    T#1: {dtype: FP64, rows: [-1 -5e-324 0xffefffffffffffff]}
run: |
  BSTART.SFU TSQRT, FP64
  C.B.DIMI 3, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, mask=1111, <last>, ->U<128B>
  BSTOP
expect:
  flags: invalid
  tiles:
    U#1: {dtype: FP64, rows: [nan nan nan]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x2aa3eac1b318dd8f, GLOBAL_PTR: 0xba518488886a62e}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9077eeac12a095f, ETEMP_ACR0: 0x84bd495bc2f76055, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
