id: AVS-BSTART-TEPL-HIDDEN-STATE-001
summary: BSTART.TEPL among system registers and a reservation
instruction: BSTART.TEPL
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given:
  tiles:
    T#1:
      dtype: S16
      rows: |
        -51 -25 -53
        -20 -48 19
    U#1:
      dtype: S16
      rows: |
        -51 12 -30
        49 18 54
run: |
  BSTART.VEC TADD, S16
  C.B.DIMI 3, ->LB0
  C.B.DIMI 2, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOT T#1, U#1, mask=1111, <last>, ->M<128B>
  BSTOP
expect:
  tiles:
    M#1:
      dtype: S16
      rows: |
        -102 -13 -83
        29 -30 73
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xf1a6e6c5abe7436b, GLOBAL_PTR: 0x9af2fe72d169589c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x420546771ca72fe1, ETEMP_ACR0: 0x542640e0401247b3, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
