id: AVS-C-SEXT-B-HIDDEN-STATE-001
summary: C.SEXT.B among system registers and a reservation
instruction: C.SEXT.B
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a4: 0xc10a6140caf5da7d}
run: c.sext.b a4, ->t
expect: {t: [125]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x5b965c2f6a4e4152, GLOBAL_PTR: 0x64153f5f7554f237}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xeadd895cb9c38c24, ETEMP_ACR0: 0x45b7d95b14c24bc4, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
