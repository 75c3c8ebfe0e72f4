id: AVS-HL-SUBIW-HIDDEN-STATE-001
summary: HL.SUBIW among system registers and a reservation
instruction: HL.SUBIW
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a6: -91, a7: 0x1e682dda75b31ad5}
run: hl.subiw a7, 0x31f3c8, ->a6
expect: {a6: 0x7581270d}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xdf783d87b87a6cac, GLOBAL_PTR: 0x3d640eb5de81d2f2}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xf0b1e486105e3a36, ETEMP_ACR0: 0xf53bb96a56cf6ce3, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
