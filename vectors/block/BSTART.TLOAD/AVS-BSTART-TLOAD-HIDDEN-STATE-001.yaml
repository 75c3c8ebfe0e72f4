id: AVS-BSTART-TLOAD-HIDDEN-STATE-001
summary: BSTART.TLOAD among system registers and a reservation
instruction: BSTART.TLOAD
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x414, a1: 16, flags: invalid divide-by-zero overflow underflow inexact, memory: {0x414: 0100807fe073048b 9bcf97ad73564388 fbbe5d13ddc40e1d d7895257}}
run: |
  BSTART.TLOAD FP32
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT mask=1111, <last>, ->N<128B>
  B.IOR a0, a1
  BSTOP
expect:
  tiles:
    N#1:
      dtype: FP32
      shape: [8, 4]
      rows: |
        snan 0x8b0473e0
        0x135dbefb 0x1d0ec4dd
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1216e040f5bf9f56, GLOBAL_PTR: 0x46b02a1a0cd3ca07}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x7ab44153a16cea54, ETEMP_ACR0: 0xc93e4336a768a190, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
