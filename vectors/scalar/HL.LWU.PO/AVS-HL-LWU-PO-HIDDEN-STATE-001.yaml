id: AVS-HL-LWU-PO-HIDDEN-STATE-001
summary: HL.LWU.PO among system registers and a reservation
instruction: HL.LWU.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x4b4], u: [28, 29, 30, 1], memory: {0x4b4: f9499554}}
run: hl.lwu.po [t#4, u#4], ->u, t
expect: {t: [0x4b5, 24, 25, 26], u: [0x549549f9, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xfb8e93e6e49fe52, GLOBAL_PTR: 0x4f53ceab60d60b6a}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9315f12217244ea8, ETEMP_ACR0: 0xe6e292e89d9eed98, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
