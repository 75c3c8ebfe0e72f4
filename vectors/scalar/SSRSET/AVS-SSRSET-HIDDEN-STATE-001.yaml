id: AVS-SSRSET-HIDDEN-STATE-001
summary: SSRSET among system registers and a reservation
instruction: SSRSET
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {a1: 0x468c9afb01698ea9}
run: BSTART.SYS FALL; ssrset a1, ETEMP_ACR0; hl.ssrget ETEMP_ACR0, ->x2
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x7bbdda121e981c85, GLOBAL_PTR: 0xa4194496ceb992af}}
  expect: {x2: 0x468c9afb01698ea9}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x1bb6655d2cd54848, ETEMP_ACR0: 0xdef8952fa8f98d94, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
  expect: {x2: 0x468c9afb01698ea9, system_registers: {ETEMP_ACR0: 0x468c9afb01698ea9}}
