id: AVS-C-ZEXT-W-HIDDEN-STATE-001
summary: C.ZEXT.W among system registers and a reservation
instruction: C.ZEXT.W
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {u: [0x8ae742e49332d37a]}
run: c.zext.w u#1, ->t
expect: {t: [0x9332d37a]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x6a3ff51fe76b54b3, GLOBAL_PTR: 0xd7d70192aa65607b}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xccb968bc1ba044e, ETEMP_ACR0: 0x5788cae7bdda19bc, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
