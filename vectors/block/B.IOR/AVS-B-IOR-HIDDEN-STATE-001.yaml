id: AVS-B-IOR-HIDDEN-STATE-001
summary: B.IOR among system registers and a reservation
instruction: B.IOR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a2: 1, s0: 9, flags: invalid divide-by-zero overflow underflow inexact}
run: |
  BSTART.SFU TCI, U32
  C.B.DIMI 3, ->LB0
  C.B.DIMI 1, ->LB1
  C.B.DIMI 4, ->LB2
  B.IOR s0, a2
  B.IOT mask=0100, <last>, ->U<128B>
  BSTOP
expect:
  tiles:
    U#1: {dtype: U32, pe_mask: 0100, rows: [9 8 7]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdb7c1fae28c3b45f, GLOBAL_PTR: 0x6193269e71c5cb07}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x3fab506df7e8a61e, ETEMP_ACR0: 0xeff8af44c60addfc, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
