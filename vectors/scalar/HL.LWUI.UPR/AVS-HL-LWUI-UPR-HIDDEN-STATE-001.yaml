id: AVS-HL-LWUI-UPR-HIDDEN-STATE-001
summary: HL.LWUI.UPR among system registers and a reservation
instruction: HL.LWUI.UPR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x73b], u: [28, 29, 30, 31], memory: {0x72c: f334a21e}}
run: hl.lwui.upr [t#4, -15], ->u, t
expect: {t: [0x72c, 24, 25, 26], u: [0x1ea234f3, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x565a05262a9b03d2, GLOBAL_PTR: 0xc2516bdf946919b7}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5dd147068c1efb41, ETEMP_ACR0: 0x4965572dafebf533, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
