id: AVS-HL-LWU-PR-HIDDEN-STATE-001
summary: HL.LWU.PR among system registers and a reservation
instruction: HL.LWU.PR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x91e], u: [28, 29, 30, -10], memory: {0x914: 6de10cf9}}
run: hl.lwu.pr [t#4, u#4], ->u, t
expect: {t: [0x914, 24, 25, 26], u: [0xf90ce16d, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x259ee6edb7bc2ac9, GLOBAL_PTR: 0x3ebb0fb6f513cf72}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x4520df094e9de318, ETEMP_ACR0: 0xf13642b317edb068, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
