id: AVS-HL-LHUI-UPR-HIDDEN-STATE-001
summary: HL.LHUI.UPR among system registers and a reservation
instruction: HL.LHUI.UPR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x758], u: [28, 29, 30, 31], memory: {0x754: e551}}
run: hl.lhui.upr [t#4, -4], ->u, t
expect: {t: [0x754, 24, 25, 26], u: [0x51e5, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x38a8857de92da3b7, GLOBAL_PTR: 0xd3cdd408b337c43f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x5d6f8decee915290, ETEMP_ACR0: 0xab6620b78231b45f, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
