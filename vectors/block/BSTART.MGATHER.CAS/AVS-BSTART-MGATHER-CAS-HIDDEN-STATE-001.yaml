id: AVS-BSTART-MGATHER-CAS-HIDDEN-STATE-001
summary: BSTART.MGATHER.CAS among system registers and a reservation
instruction: BSTART.MGATHER.CAS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  a0: 0x47c
  flags: invalid divide-by-zero overflow underflow inexact
  memory: {0x47c: 0100807fa7535e5c 334ea7ccbbf045c4 0c24896a2f8cb8da}
  tiles:
    T#1:
      dtype: U32
      rows: |
        12 0
        16 8
    U#1:
      dtype: FP32
      shape: [8, 4]
      rows: |
        0xc445f0bb inf
        0x6a89240c 0x4ca74e33
    M#1:
      dtype: FP32
      shape: [8, 4]
      rows: |
        snan 0x5e5ed1ad
        0x2a6232fe 0x746f565c
run: |
  BSTART.MGATHER.CAS FP32
  B.DATR Zero
  B.DIM zero, 2, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT T#1, U#1, mask=1000
  B.IOT M#1, mask=1000, <last>, ->N<128B>
  B.IOR a0
  BSTOP
expect:
  memory: {0x488: 0100807ffe32622a}
  tiles:
    N#1:
      dtype: FP32
      shape: [8, 4]
      pe_mask: 1000
      pad: 0
      rows: |
        0xc445f0bb snan
        0x6a89240c 0xcca74e33
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4edf7133096f2626, GLOBAL_PTR: 0x100ca5aef587593}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9f999f071c13883b, ETEMP_ACR0: 0x3c6b40002823eab9, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
