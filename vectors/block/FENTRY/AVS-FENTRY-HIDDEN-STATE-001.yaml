id: AVS-FENTRY-HIDDEN-STATE-001
summary: FENTRY among system registers and a reservation
instruction: FENTRY
origin: avs fill, with the model's results
rule: The system registers and the reservation change only as the instruction says
given: {sp: 0x800, a2: 0x41cdd9a00eaceacc, a3: 0x52bf04163082dafd, a4: 0xae, memory: {0x7e0: 3a}}
run: FENTRY [a2 ~ a4], sp!, 0x7830
expect: {sp: 0xffffffffffff8fd0, memory: {0x7e8: ae00000000000000 fdda82301604bf52 cceaac0ea0d9cd41}}
cases:
- name: the pointers and a reservation
  given: {reservation: 0xb80, system_registers: {THREAD_PTR: 0x8c671b524dc40130, GLOBAL_PTR: 0xf775d0fbdf3db18f}}
- name: the trap registers
  given: {system_registers: {CORE_FEATURE_ENABLE: 0, ECSTATE_ACR0: 0, EVBASE_ACR0: 0, EVBASE_ACR1: 0, TRAPNO_ACR0: 0, TRAPNO_ACR1: 0, TRAPARG0_ACR0: 0x9a0932ad2b4a2420, ETEMP_ACR0: 0x5475ca76c3dd8847, EBARG0_ACR0: 0, EBARG_TPC_ACR0: 0}}
