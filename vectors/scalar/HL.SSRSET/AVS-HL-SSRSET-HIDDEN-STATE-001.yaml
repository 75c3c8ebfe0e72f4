id: AVS-HL-SSRSET-HIDDEN-STATE-001
summary: HL.SSRSET among system registers and a reservation
instruction: HL.SSRSET
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {x3: 0x533189c83f9653ae}
run: BSTART.SYS FALL; hl.ssrset x3, TRAPARG0_ACR0; hl.ssrget TRAPARG0_ACR0, ->x2
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x1f2fd4a30b3f3131, GLOBAL_PTR: 0x3a1e18b130ff76e1}}
  expect: {x2: 0x533189c83f9653ae}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xd101fd54b599687f, ETEMP_ACR0: 0xfb885a4c72afedd8, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
  expect: {x2: 0x533189c83f9653ae, system_registers: {TRAPARG0_ACR0: 0x533189c83f9653ae}}
