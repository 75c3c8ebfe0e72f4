id: AVS-SDI-HIDDEN-STATE-001
summary: SDI among system registers and a reservation
instruction: SDI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xd0ac3bf0bfd1da1], u: [28, 29, 30, 0x628], memory: {0x678: edac8e7c1d446f28}}
run: sdi t#4, [u#4, 10]
expect: {memory: {0x678: a11dfd0bbfc30a0d}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x95207c4fda488b03, GLOBAL_PTR: 0xe735502fc0279106}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xb38592e97757999b, ETEMP_ACR0: 0xce6ae229db277a82, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
