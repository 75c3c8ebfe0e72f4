id: AVS-B-IOS-HIDDEN-STATE-001
summary: B.IOS among system registers and a reservation
instruction: B.IOS
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x4fc, a1: 12, memory: {0x4fc: 0709b6683bcc34bd 69f79806af99fc44 e909e711052b601d f9304266c87b0f82 ad8b45e087ac22ff b7b02e49}}
run: |
  BSTART.TLOAD U32
  B.DIM zero, 1, ->LB0
  B.DIM zero, 4, ->LB1
  B.DIM zero, 8, ->LB2
  B.IOS mask=1111, ->S37<128B>
  B.IOR a0, a1
  BSTOP
expect:
  tiles:
    S37:
      dtype: U32
      shape: [4, 8]
      initialized: 1111
      published: true
      rows: |
        0x68b60907
        0x44fc99af
        0x664230f9
        0xff22ac87
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x4c7886cef1623252, GLOBAL_PTR: 0xc1266c4481484905}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x30e6319d1a28328e, ETEMP_ACR0: 0x92ed6026f1a69e11, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
