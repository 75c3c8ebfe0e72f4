id: AVS-HL-SD-PO-HIDDEN-STATE-001
summary: HL.SD.PO among system registers and a reservation
instruction: HL.SD.PO
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, -5, 0x3b54fef71e488253], u: [28, 29, 30, 0x678], memory: {0x678: cfb129c9e77e78d1}}
run: hl.sd.po t#4, [u#4, t#3<<3], ->u
expect: {u: [0x650, 28, 29, 30], memory: {0x678: 5382481ef7fe543b}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd5a6112c10e18fda, GLOBAL_PTR: 0xac31e6f3830d6474}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc18aa732781021a8, ETEMP_ACR0: 0xfc9a88c33c52ddba, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
