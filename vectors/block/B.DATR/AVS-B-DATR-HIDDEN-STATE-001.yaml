id: AVS-B-DATR-HIDDEN-STATE-001
summary: B.DATR among system registers and a reservation
instruction: B.DATR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, a1: 10, memory: {0x400: c8206da5bcdfd811 551c0f19ec2db6f9}}
run: |
  BSTART.TLOAD U16
  B.DATR ND2M32, Null
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  B.IOR a0, a1
  B.IOT mask=1111, <last>, ->T<256B>
  BSTOP
expect:
  tiles:
    T#1:
      dtype: U16
      shape: [32, 4]
      layout: CUBE_M32
      rows: |
        8392 42349 57276
        6415 11756 63926
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xc58a9ba6df8cbe1d, GLOBAL_PTR: 0x8802c694d6a0ee84}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x285b73b1dd3e7ab8, ETEMP_ACR0: 0x7943fb9367ecc58d, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
