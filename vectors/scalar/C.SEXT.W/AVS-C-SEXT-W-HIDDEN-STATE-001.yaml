id: AVS-C-SEXT-W-HIDDEN-STATE-001
summary: C.SEXT.W among system registers and a reservation
instruction: C.SEXT.W
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {s3: 0x3b9e37f7a9c9a56f}
run: c.sext.w s3, ->t
expect: {t: [0xffffffffa9c9a56f]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xa48f7f60976677c9, GLOBAL_PTR: 0x5fb8c9e394668b3a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5328c623a5e09ef9, ETEMP_ACR0: 0x4cf18fd8c217aaef, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
