id: AVS-HL-SBIP-HIDDEN-STATE-001
summary: HL.SBIP among system registers and a reservation
instruction: HL.SBIP
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 0xaa1, 26, 0xb47cc6aa4a51d329], u: [28, 29, 30, 0xdf8ae948f092006d], memory: {0xa9b: 9347}}
run: hl.sbip t#4, u#4, [t#2, -6]
expect: {memory: {0xa9b: 296d}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xe8e605c856f6b9fc, GLOBAL_PTR: 0xffdeb9a1e4e29c}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x57a5b7445a9be70e, ETEMP_ACR0: 0xe99dd89a1d1cb311, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
