id: AVS-HL-LBI-HIDDEN-STATE-001
summary: HL.LBI among system registers and a reservation
instruction: HL.LBI
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {t: [24, 25, 26, 0x92e], u: [28, 29, 30, 31], memory: {0x924: 0f}}
run: hl.lbi [t#4, -10], ->u
expect: {u: [15, 28, 29, 30]}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0xd233d04c16476771, GLOBAL_PTR: 0x828337d32ffbce41}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x2651ebe9c7d047b9, ETEMP_ACR0: 0x8ef1bd0ce574576b, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
