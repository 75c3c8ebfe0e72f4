id: AVS-TQUANT-HIDDEN-STATE-001
summary: TQUANT among system registers and a reservation
instruction: TQUANT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  a0: 0x40800000
  a1: 20
  tiles:
    T#1: {dtype: FP32, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: -2 3 -0.75 1.25 0.5}
run: |
  BSTART.SFU TQUANT, FP32
  B.DATR S8, Zero
  B.DIM zero, 0x111, ->LB0
  C.B.DIMI 2, ->LB1
  B.DIM zero, 0x200, ->LB2
  B.IOR a0, a1
  B.IOT T#1, mask=1000, <last>, ->U<1KB>
  BSTOP
expect:
  tiles:
    U#1: {dtype: S8, shape: [2, 512], pe_mask: 1000, valid: [2, 273], cycle: 12 32 17 25 22}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6ad6cbb1ffe341dc, GLOBAL_PTR: 0x77b68d4c4505e01c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x758ae841f023f071, ETEMP_ACR0: 0x83105ac5d665ea2f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
