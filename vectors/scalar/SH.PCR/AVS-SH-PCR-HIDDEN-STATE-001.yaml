id: AVS-SH-PCR-HIDDEN-STATE-001
summary: SH.PCR among system registers and a reservation
instruction: SH.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xe142da5f7b6eafbd], u: [28, 29, 30, 31], memory: {0xa68: 8523}}
run: sh.pcr t#4, [0x25a]
expect: {memory: {0xa68: bdaf}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x198ef675677136c4, GLOBAL_PTR: 0xa12742d332ff4abe}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x4c1b4122c2438fd8, ETEMP_ACR0: 0x525be490701bf6bb, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
