id: AVS-BSTART-TSTORE-HIDDEN-STATE-001
summary: BSTART.TSTORE among system registers and a reservation
instruction: BSTART.TSTORE
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  a0: 0x4a4
  a1: 16
  flags: invalid divide-by-zero overflow underflow inexact
  memory: {0x4a4: 0100807f2ad94a8c e70df2b5279316ef d6717ae3c18ed55a f9a6df01}
  tiles:
    T#1:
      dtype: FP32
      shape: [8, 4]
      rows: |
        snan 0x6660e512
        0xa039085a 0x3e50c687
run: |
  BSTART.TSTORE FP32
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, mask=1111, <last>
  B.IOR a0, a1
  BSTOP
expect: {memory: {0x4a8: 12e56066, 0x4b4: 5a0839a087c6503e}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x623e6ac68f591e11, GLOBAL_PTR: 0x85612a71efb708cd}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xff8d834fbbc67c61, ETEMP_ACR0: 0xb8e91f41cbc3e1c9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
