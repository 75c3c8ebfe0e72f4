id: AVS-B-IOT-HIDDEN-STATE-001
summary: B.IOT among system registers and a reservation
instruction: B.IOT
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a0: 0x400, a1: 10, memory: {0x400: bf17e7731a339e60 cac0c597ad649fc6}}
run: |
  BSTART.TLOAD U16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR a0, a1
  B.IOT mask=0001, <last>, ->T<128B>
  BSTOP
expect:
  tiles:
    T#1:
      dtype: U16
      pe_mask: 0001
      rows: |
        6079 29671 13082
        38853 25773 50847
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe7c097c340a44ebe, GLOBAL_PTR: 0x3cb4926655a12a8c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xe11c39a0221365b, ETEMP_ACR0: 0xd40b3e87562bd540, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
