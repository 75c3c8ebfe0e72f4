id: AVS-HL-SD-PCR-HIDDEN-STATE-001
summary: HL.SD.PCR among system registers and a reservation
instruction: HL.SD.PCR
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0xa5c1aab61d2e5eac], u: [28, 29, 30, 31], memory: {0x838: ed3d08a843023f6a}}
run: hl.sd.pcr t#4, [0x1ce]
expect: {memory: {0x838: ac5e2e1db6aac1a5}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd9448be5e258d878, GLOBAL_PTR: 0x65e61faac34f7861}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0xc215429ceda14574, ETEMP_ACR0: 0x3162622f3068cb89, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
