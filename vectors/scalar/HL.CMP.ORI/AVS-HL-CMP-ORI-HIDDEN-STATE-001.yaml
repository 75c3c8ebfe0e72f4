id: AVS-HL-CMP-ORI-HIDDEN-STATE-001
summary: HL.CMP.ORI among system registers and a reservation
instruction: HL.CMP.ORI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: -91}
run: hl.cmp.ori a0, 0, ->a1
expect: {a1: 0}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xce5bab72b9aef4d9, GLOBAL_PTR: 0xc55c082bb47416bf}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x17010845012f2b6c, ETEMP_ACR0: 0xccfa351e63531c51, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
