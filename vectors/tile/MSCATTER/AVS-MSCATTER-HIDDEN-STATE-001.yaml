id: AVS-MSCATTER-HIDDEN-STATE-001
summary: MSCATTER among system registers and a reservation
instruction: MSCATTER
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  a0: 0x425
  memory: {0x425: 6159319f54ba8107}
  tiles:
    T#1:
      dtype: U32
      rows: |
        1 3 6
        0 5 2
    M#1:
      dtype: U8
      rows: |
        44 201 211
        41 217 27
run: |
  BSTART.MSCATTER U8
  B.DIM zero, 3, ->LB0
  B.DIM zero, 2, ->LB1
  B.DIM zero, 4, ->LB2
  B.IOT M#1, T#1, mask=1111, <last>
  B.IOR a0
  BSTOP
expect: {memory: {0x425: 292c1bc954d9d3}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf26600e876e08409, GLOBAL_PTR: 0x8122ddc083af8922}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc4a48d08aa712c22, ETEMP_ACR0: 0xb453fbe8d716fe8d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
